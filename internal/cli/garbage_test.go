package cli

import (
	"runtime"
	"testing"
)

func TestTheMemoryLimitLeavesRoomForWhatMustBeMarkedAndNotForCheckpoints(t *testing.T) {
	const mb = 1 << 20
	for _, c := range []struct {
		memory
		least, most int64
	}{{memory{live: 560 * mb, withPointers: 10 * mb}, 580, 600}, {memory{live: 800 * mb, withPointers: 400 * mb}, 1200, 1250}} {
		if got := c.limit() / mb; got < c.least || got > c.most {
			t.Errorf("%+v gives %d MB", c, got)
		}
	}
	runtime.GC()
	if m := readMemory(); m.live == 0 || m.withPointers == 0 || m.overhead == 0 {
		t.Errorf("the runtime says %+v", m)
	}
}
