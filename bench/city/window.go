package main

const noDisplay = "not measured: it needs Linux and a display, which xvfb-run gives"

func measureWindow(t *table, o options) error {
	const measure, target = "The window at 10000, zoomed out", "4 ms of CPU to draw"
	out, err := benchmark(o, "./game", "City/10000")
	if frames := figuresIn(out, "ms/frame"); len(frames) > 0 {
		t.add(measure, target, frames[0] <= 4, "%.1f ms", frames[0])
	} else {
		t.add(measure, target, false, noDisplay)
	}
	return err
}
