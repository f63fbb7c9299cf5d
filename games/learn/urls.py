from django.urls import path

from games.learn import views

urlpatterns = [
    path("", views.learn, name="learn"),
    path("first/", views.first_lesson, name="first-lesson"),
]
