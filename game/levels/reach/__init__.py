"""Where a hero certainly cannot go. Every doubt is settled in the hero's favour, so "no" is a proof."""
