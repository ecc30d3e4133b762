"""Draws what the player has done in a level: as a stop on the map, as a card in a list, or in detail."""

from game.language import _, localised
from game.levels.packs import Listing, current_pack
from game.levels.vocabulary import HEROES
from game.modes.progress import is_open, lotuses
from game.modes.standing import best_text, earlier_times, medal_of, par_times, times_of
from game.replays.medals import MEDALS, medal_steps
from game.saves.profile import Profile
from game.ui.widgets import draw_button
from game.view.canvas import Canvas
from game.view.hud import clock_text
from game.view.nine_slice import draw_plate
from game.view.text import draw_text, shorten, text_width
from game.view.viewport import Box

CARD_HEIGHT = 38
ICON = 16
MEDAL_WIDTH = 72


class LevelMarks:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.seconds = 0.0

    def draw_stop(
        self, listing: Listing, chosen: bool, canvas: Canvas, box: Box, focused: bool, plate: bool = True
    ) -> None:
        profile, x, y = self._profile, box.centre[0], box.top + 30
        reached = is_open(profile, listing)
        look = ".cleared" if profile.has("cleared", listing.name) else "" if reached else ".locked"
        canvas.sprite(f"maps/stop{look}", x, y)
        if chosen:
            hero = HEROES[self._hero(listing)]
            canvas.sprite(f"heroes/{hero}.{'run' if focused else 'idle'}", x, y - 8, self.seconds)
        if reached:
            draw_text(canvas, listing.number, x, y + 4, "gold" if focused else "white", "centre")
        elif wanted := self._lotuses_wanted(listing):
            canvas.sprite("ui/lotus", x, y)
            draw_plate(canvas, x - 16, y + 11, 32, 17)
            draw_text(canvas, wanted, x, y + 24, "white", "centre")
        else:
            canvas.sprite("ui/lock", x, y)
        if plate and (icons := self._icons(listing)):
            times = times_of(profile, listing.hash)
            draw_plate(canvas, x - 27, y + 11, 54, 31 if times else 17)
            _draw_icons(canvas, icons, x + ICON * len(icons) // 2, y + 19)
            if times:
                colour = "white" if times[0].record.character == self._hero(listing) else "dim"
                draw_text(canvas, clock_text(times[0].best.steps), x, y + 39, colour, "centre")
        elif plate and profile.has("skipped", listing.name):
            width = text_width(canvas.art, _("Skipped")) + 8
            draw_plate(canvas, x - width // 2, y + 11, width, 17)
            draw_text(canvas, _("Skipped"), x, y + 24, "coral", "centre")

    def draw_card(self, listing: Listing, canvas: Canvas, box: Box, focused: bool) -> None:
        reached = is_open(self._profile, listing)
        icons = self._icons(listing) if reached else ["ui/lock"]
        title = f"{listing.number} · {localised(listing.titles)}" if reached else listing.number
        draw_button(canvas, box, focused)
        _draw_icons(canvas, icons, box.right - 6, box.top + 13)
        title = shorten(canvas.art, title, box.width - 18 - ICON * len(icons))
        draw_text(
            canvas, title, box.left + 9, box.top + 16, "gold" if focused else "white" if reached else "dim"
        )
        if reached or self._lotuses_wanted(listing) or times_of(self._profile, listing.hash):
            standing = shorten(canvas.art, self._standing(listing), box.width - 16)
            draw_text(canvas, standing, box.left + 9, box.top + 31, "white" if focused else "dim")

    def draw_details(self, listing: Listing, canvas: Canvas, box: Box) -> None:
        room = box.width - len(MEDALS) * MEDAL_WIDTH - 10
        if is_open(self._profile, listing):
            draw_text(
                canvas,
                shorten(canvas.art, localised(listing.titles), room),
                box.left + 5,
                box.top + 14,
                "gold",
            )
            self.draw_medal_times(
                listing, canvas, Box(box.left + room + 10, box.top, box.width - room - 10, 20)
            )
        else:
            why = _("Find this world's lotuses to open its trial.")
            why = why if self._lotuses_wanted(listing) else _("Clear the level before to open this one.")
            draw_text(canvas, why, box.left + 5, box.top + 14, "dim")
        draw_text(canvas, self._standing(listing), box.left + 5, box.top + 30)

    def draw_medal_times(self, listing: Listing, canvas: Canvas, box: Box) -> None:
        par = par_times().par(listing.name, self._hero(listing), listing.hash)
        if par and is_open(self._profile, listing):
            for number, medal in enumerate(MEDALS):
                x = box.centre[0] + MEDAL_WIDTH * number - MEDAL_WIDTH * len(MEDALS) // 2
                canvas.sprite(f"ui/medal.{medal}", x + 12, box.top + 10)
                draw_text(canvas, clock_text(medal_steps(medal, par)), x + 23, box.top + 14, "dim")

    def _hero(self, listing: Listing) -> str:
        return listing.hero_for(self._profile.settings.character)

    def _lotuses_wanted(self, listing: Listing) -> str:
        """For a trial that is still shut, how many have been found and how many it takes."""
        road, trial = current_pack().world_of(listing)
        shut = listing == trial and not is_open(self._profile, listing)
        return "{}/{}".format(*lotuses(self._profile, road)) if shut else ""

    def _standing(self, listing: Listing) -> str:
        profile = self._profile
        if wanted := self._lotuses_wanted(listing):
            return _("Trial: {count} lotuses found").format(count=wanted)
        if (old := earlier_times(profile, listing)) and not times_of(profile, listing.hash):
            return _("Before it changed: {time}").format(time=clock_text(old[0].best.steps))
        skipped = profile.has("skipped", listing.name) and not profile.has("cleared", listing.name)
        return _("Skipped") if skipped else best_text(profile, listing.hash)

    def _icons(self, listing: Listing) -> list[str]:
        """A feather takes the place of a medal where the best time was assisted."""
        profile, times = self._profile, times_of(self._profile, listing.hash)
        cleared = profile.has("cleared", listing.name)
        if not (cleared or times):
            return []
        medal = medal_of(profile, listing, self._hero(listing))
        award = (
            "ui/assist" if not medal and times and times[0].record.assisted else f"ui/medal.{medal or 'none'}"
        )
        bonus = "ui/lotus" if profile.has("lotuses", listing.name) else "ui/lotus.missing"
        return ["ui/tick"] * cleared + [award] + [bonus] * listing.has_bonus


def _draw_icons(canvas: Canvas, icons: list[str], right: int, y: int) -> None:
    for number, icon in enumerate(reversed(icons)):
        canvas.sprite(icon, right - ICON // 2 - ICON * number, y)
