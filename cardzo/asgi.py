"""What `serve` runs: `cardzo.wsgi` behind the front door."""

from . import wsgi
from .door.front import FrontDoor

application = FrontDoor(wsgi.application)
