"""Takes what is playing to other rooms, by grouping players or by Music Assistant's queue."""

from dataclasses import replace

from homeassistant.components.media_player.const import MediaPlayerEntityFeature
from homeassistant.helpers import entity_registry as er

from ...home import Entities, Entity, Phrase, Target, prefer
from ...meaning import Request
from ...plan import Action, Step, Unmet, answer
from ...situation import Situation
from ..table import Results, intent
from .players import Player


@intent("move_music", "share_music", topic="media", can_wait=True)
def spread(request: Request, situation: Situation) -> Results:
    """Play what is playing somewhere else: instead, or as well."""
    players, is_moving = situation.home.of("media_player"), request.intent == "move_music"
    if not (
        playing := tuple(p for p in players if p.is_("playing") and _group(p)[0] == p.entity_id)
    ):
        raise Unmet("nothing_playing")
    is_everywhere = request.form == "all" or request.target.is_all
    goals = () if is_everywhere else _goals(request, playing, situation)
    sources = prefer(playing, lambda player: player not in goals)
    sources = prefer(sources, lambda player: player.entity_id in situation.memory.recent)
    source, *rivals = prefer(sources, lambda player: player.area is situation.area)
    if rivals:
        raise Unmet("several_playing", (source, *rivals))
    if is_everywhere:
        goals = tuple(p for p in players if _can_join(source, p) and p.state.state != "unavailable")
    goals = prefer(goals, lambda goal: _is_sibling(source, goal))
    new = tuple(goal for goal in goals if goal.entity_id not in _group(source))
    if goals and not new and (not is_moving or source in goals):
        return [answer(request, situation.say("plays_there"), goals)]

    def step(effect: str, name: str, player: Entity, **data: object) -> Step:
        action = Action("service", name, data, player.entity_id)
        details = {"names": situation.say.names((player,) if effect == "restore" else goals)}
        return Step(effect, request, (*goals, source), action, details=details)

    has_queue = Player(source, request, situation).is_music_assistant
    if is_moving and has_queue and len(goals) == 1 and _is_sibling(source, goals[0]):
        name = "music_assistant.transfer_queue"
        back = step("restore", name, source, source_player=goals[0].entity_id)
        return [
            replace(
                step("move_music", name, goals[0], source_player=source.entity_id), reverse=back
            )
        ]
    if not goals or not all(_can_join(source, goal) for goal in goals):
        raise Unmet("cannot_group", (source,))
    goals = goals if is_moving else new
    # Some integrations add to a group, and others replace it.
    members = [*_group(source)[1:], *(goal.entity_id for goal in new)]
    join = step(
        "move_music" if is_moving else "share_music",
        "media_player.join",
        source,
        group_members=members,
    )
    if is_moving:
        return [join, step("move_music", "media_player.unjoin", source)]
    leave = step("restore", "media_player.unjoin", new[0])
    return [replace(join, reverse=None if new[1:] else leave)]


def _goals(request: Request, playing: Entities, situation: Situation) -> Entities:
    """Return the players that are named, or else this room's. Of several, those that can join."""
    target, home = request.target, situation.home
    is_named = target.among is not None or any(
        phrase.unknown or phrase.terms - home.only_kinds or phrase.named for phrase in target.things
    )
    if not is_named and request.kind != "tv":
        target = Target((Phrase(flags=frozenset({"here"})),), kind="media")
    try:
        return situation.find(replace(request, target=target), "play")
    except Unmet as err:
        rivals = err.problem(request).entities if str(err) == "which" else ()
        able = tuple(rival for rival in rivals if any(_can_join(p, rival) for p in playing))
        if len(able) != 1:
            raise
        return able


def _group(player: Entity) -> list[str]:
    """Return the ids of a player's group, with its leader first."""
    return list(player.attributes.get("group_members") or [player.entity_id])


def _is_sibling(one: Entity, other: Entity) -> bool:
    """Tell whether two players are of one integration, as only those play together."""
    first, second = (er.async_get(one.hass).async_get(e.entity_id) for e in (one, other))
    return bool(first and second and first.platform == second.platform)


def _can_join(one: Entity, other: Entity) -> bool:
    grouping = MediaPlayerEntityFeature.GROUPING
    return one.supports(grouping) and other.supports(grouping) and _is_sibling(one, other)
