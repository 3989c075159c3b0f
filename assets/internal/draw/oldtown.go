package main

// oldTownPieces stand round the market.
func oldTownPieces() []piece {
	return []piece{
		standing("house_slate", 6, func(c canvas) { houseOf(c, paper, navy, blue, red) }).sized(6, 5),
		loose("sign_tavern", 4, signboard("TAVERN", walnut, yellow.light)),
	}
}
