"""A model's spec from flat settings, as a user gives them."""

from ovassist.common.roles import Role
from ovassist.families import causal_lm, piper, whisper
from ovassist.families.base import Draft
from ovassist.hosting.ladder import ModelSpec

FAMILIES = {Role.LLM: causal_lm.FAMILY, Role.STT: whisper.FAMILY, Role.TTS: piper.FAMILY}


def spec(path, role=Role.LLM, name="Model", draft_path=None, draft_device=None, **settings):
    general = {key: settings.pop(key) for key in ("device", "properties") if key in settings}
    draft = draft_path and Draft(draft_path, draft_device)
    return ModelSpec(
        family=FAMILIES[role], name=name, path=str(path), draft=draft, tuning=settings, **general
    )
