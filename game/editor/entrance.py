"""The one way into the editor from the rest of the game."""

from game.editor.screens.editor import Editor
from game.editor.screens.home import Home
from game.editor.screens.opening import Opener
from game.language import _
from game.modes.destinations import ToEditor
from game.modes.mode import Go
from game.saves.profile import Profile
from game.ui.notices import WARNING
from game.ui.ui import Receiver, Ui


def enter(ui: Ui, profile: Profile, go: Go, receiver: Receiver, where: ToEditor) -> None:
    """A maker who has no drafts to choose from is given a level at once."""
    opener = Opener(ui, profile, go, receiver, Editor)
    if profile.drafts.store.trouble in ("restored", "lost"):
        ui.notices.post(_("Your drafts were damaged, and have been set aside."), WARNING)
    profile.drafts.store.sync()
    if where.path and where.copied:
        opener.open_ours(where.path)
    elif where.path:
        opener.open_file(where.path)
    elif ui.stack and profile.drafts.all():
        ui.push(Home(ui, opener))
    else:
        opener.open_new()
