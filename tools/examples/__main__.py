from game.paths import ROOT
from game.publish.starter import SAMPLE
from game.publish.web.packing import write_folder
from tools.examples import moon_rabbit, sample

write_folder(ROOT / "examples" / "moon-rabbit", moon_rabbit.pictures() | moon_rabbit.sounds())
write_folder(SAMPLE, sample.pictures())
