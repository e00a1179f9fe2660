from django.urls import path

from ..views import installing

urlpatterns = [path("text/<slug:of_release>/<slug:language>.js", installing.catalogue, name="catalogue")]
