package main

// These effects keep above and beside the head, so that the face still shows.

func hearts(c canvas, frame int) {
	c.stamp(22+frame/2%2, 9-frame, red, ".44.33. 4*43333 4433332 .33332. ..332.. ...2...")
	later := (frame + effectFrames/2) % effectFrames
	c.stamp(3+later/2%2, 10-later, pink, "44.33 43332 .332. ..2..")
}

func sweat(c canvas, frame int) {
	c.stamp(23, 7+frame, sky, "..4.. ..4.. .433. 4*332 43332 .222.")
	later := (frame + effectFrames/2) % effectFrames
	c.stamp(6-later/2, 8+later*later/6, sky, ".4. 433 332")
}

func question(c canvas, frame int) {
	hop := []int{0, 1, 2, 2, 1, 0, 0, 0}[frame]
	c.stamp(23, 3-hop, yellow, ".44443. 443.333 33...33 ....332 ...332. ..332.. ..32... ....... ..43... ..32...")
}

// grumble is a scribble that never settles. A pale rim shows it on dark floors.
func grumble(c canvas, frame int) {
	var xy []int
	for i := range 15 {
		corner := [][2]int{{18, 4}, {23, 1}, {27, 5}, {24, 9}, {19, 8}, {26, 2}, {22, 9}}[i%7]
		xy = append(xy, corner[0]+scatter(i, frame, 4), corner[1]+scatter(frame, i+20, 3))
	}
	scribble := newCanvas(effectSize, effectSize)
	scribble.line(ink, xy...)
	scribble.each(func(x, y int) {
		if scribble.NRGBAAt(x, y).A > 0 {
			c.round(x-1, y-1, 3, 3, paper.shade)
		}
	})
	c.paste(0, 0, scribble)
}
