from django.urls import path

from ..views import actions, board, deals, home, house_rules, plain_deals, players

urlpatterns = [
    path("m/<slug:uid>/poll", board.poll, name="poll"),  # first, as most requests are polls
    path("", home.home, name="home"),
    path("start", home.start, name="start"),
    path("m/<slug:uid>/", board.page, name="match"),
    path("m/<slug:uid>/menu", board.menu, name="menu"),
    path("m/<slug:uid>/stop", board.stop, name="stop"),
    path("m/<slug:uid>/sheet", board.sheet, name="sheet"),
    path("m/<slug:uid>/deals", deals.add, name="add_deal"),
    path("m/<slug:uid>/deals/<slug:key>", deals.correct, name="correct_deal"),
    path("m/<slug:uid>/deals/<slug:key>/remove", deals.remove, name="remove_deal"),
    path("m/<slug:uid>/form", plain_deals.add, name="plain_deal"),
    path("m/<slug:uid>/rules", house_rules.rules, name="rules"),
    path("m/<slug:uid>/method", house_rules.method, name="method"),
    path("m/<slug:uid>/play-on", house_rules.play_on, name="play_on"),
    path("m/<slug:uid>/players", players.table, name="players"),
    path("m/<slug:uid>/players/new", players.join, name="add_player"),
    path("m/<slug:uid>/players/<int:seat_id>", players.player, name="player"),
    path("m/<slug:uid>/undo", actions.undo, name="undo"),
    path("m/<slug:uid>/end", actions.end, name="end"),
    path("m/<slug:uid>/abandon", actions.abandon, name="abandon"),
    path("m/<slug:uid>/rematch", actions.rematch, name="rematch"),
    path("m/<slug:uid>/afresh", actions.afresh, name="afresh"),
    path("m/<slug:uid>/current", actions.current, name="current"),
    path("m/<slug:uid>/log", actions.log, name="log"),
]
