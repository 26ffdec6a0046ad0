"""The requests with which the bot asks whether someone can still use a channel."""


def is_access_check(request):
    return "/members/" in request.path


def access_checks(world):
    return sum(map(is_access_check, world.env.http_requests))
