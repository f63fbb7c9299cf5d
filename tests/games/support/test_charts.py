from games.support.charts import Chart, Series


def test_a_label_is_not_repeated_along_the_axis():
    dates = ["30 Dec"] * 12 + ["31 Dec"] * 8
    chart = Chart("Accuracy", "Date", dates, [Series("Mean", range(20))])
    assert [(tick.at, tick.label) for tick in chart.x_ticks()] == [
        (2.5, "30 Dec"),
        (62.5, "31 Dec"),
    ]
