from . import catalogue, hosting, our_rules, review, sharing, table, transfer

urlpatterns = [
    route
    for area in (table, our_rules, sharing, review, transfer, hosting, catalogue)
    for route in area.urlpatterns
]
