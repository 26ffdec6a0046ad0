"""Small Joker files, each with one entry under test."""

import json


def one_joker(**fields):
    return json.dumps({"jokers": [{"name": "Fine"}, {"name": "Boom"} | fields]})


def one_effect(**fields):
    return one_joker(effects=[fields])


def one_setup(**fields):
    return json.dumps({"presets": [{"name": "Night", "setup": fields}]})
