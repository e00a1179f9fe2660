from django.urls import path

from ..views import big_screen, households, installing, new_match, sharing

urlpatterns = [
    path("join/<slug:key>", sharing.join, name="join"),
    path("paste", sharing.paste, name="paste"),
    path("start/rules", new_match.rules, name="start_rules"),
    path("household", households.household, name="household"),
    path("households/new", households.found, name="new_household"),
    path("households/<int:pk>/name", households.rename, name="rename_household"),
    path("households/<int:pk>/switch", households.switch, name="switch_household"),
    path("households/<int:pk>/leave", households.leave, name="leave_household"),
    path("m/<slug:uid>/share", sharing.share, name="share"),
    path("m/<slug:uid>/share/replace", sharing.replace, name="replace_link"),
    path("m/<slug:uid>/screen", big_screen.big_screen, name="big_screen"),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("service-worker.js", installing.service_worker, name="service_worker"),
    path("offline", installing.offline, name="offline"),
]
