"""Where the levels stand on each world's map. The pictures are painted round these."""

STOPS = ((56, 150), (136, 112), (216, 146), (296, 108), (376, 144), (456, 104))
