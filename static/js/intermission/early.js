// A blocking script, so that a reload under the cover shows no frame of the game, nor its title.
{
  const disguise = JSON.parse(sessionStorage.getItem("intermission"));
  if (disguise) {
    const icon = document.querySelector("link[rel=icon]");
    document.documentElement.dataset.covered = JSON.stringify({
      title: document.title,
      icon: icon.href,
    });
    document.title = disguise.title;
    icon.href = disguise.icon;
  }
}
