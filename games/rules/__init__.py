"""The rules that hold in every game: clocks and totals. A game's own are in its folder."""
