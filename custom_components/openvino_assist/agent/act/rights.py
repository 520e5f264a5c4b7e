"""What a user may do. Home Assistant checks a call only as it is made, which may be too late."""

from collections.abc import Iterable
from dataclasses import dataclass

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.core import HomeAssistant


@dataclass(frozen=True)
class Rights:
    """Those of one user. A satellite speaks as nobody, and has them all."""

    user: User | None = None
    is_revoked: bool = False

    def may_read(self, entity_ids: Iterable[str]) -> bool:
        """Tell whether they may know the states of some entities."""
        return self._may(POLICY_READ, entity_ids)

    def may_control(self, entity_ids: Iterable[str]) -> bool:
        """Tell whether they may move some entities."""
        return self._may(POLICY_CONTROL, entity_ids)

    def owns(self, user_id: str | None) -> bool:
        """Tell whether what a user has left is theirs. What nobody has left is the household's."""
        return self.user is None or self.user.is_admin or user_id in (None, self.user.id)

    def _may(self, policy: str, entity_ids: Iterable[str]) -> bool:
        if self.user is None:
            return not self.is_revoked
        return all(self.user.permissions.check_entity(key, policy) for key in entity_ids)


async def async_rights(hass: HomeAssistant, user_id: str | None) -> Rights:
    """Return a user's rights as they are now."""
    user = await hass.auth.async_get_user(user_id) if user_id else None
    return Rights(user) if user and user.is_active else Rights(is_revoked=bool(user_id))
