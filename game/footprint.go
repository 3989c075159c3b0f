package game

import (
	"runtime"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
)

// weigh collects the garbage, and measures what is left.
func weigh() *view.Footprint {
	runtime.GC()
	var heap runtime.MemStats
	var images ebiten.DebugInfo
	runtime.ReadMemStats(&heap)
	ebiten.ReadDebugInfo(&images)
	queues := drawQueueBytes()
	return &view.Footprint{
		HeapBytes: int64(heap.HeapAlloc) - queues, QueueBytes: queues,
		ImageBytes: images.TotalGPUImageMemoryUsageInBytes, Goroutines: runtime.NumGoroutine(),
	}
}

// drawQueueBytes finds Ebitengine's draw queues in the memory profile, which misses small blocks but hardly ever a large one.
func drawQueueBytes() (bytes int64) {
	records := make([]runtime.MemProfileRecord, 1024)
	n, fits := runtime.MemProfile(records, false)
	for !fits {
		records = make([]runtime.MemProfileRecord, 2*n)
		n, fits = runtime.MemProfile(records, false)
	}
	for _, record := range records[:n] {
		if isUnder(record.Stack(), "graphicscommand.(*commandQueue)") {
			bytes += record.InUseBytes()
		}
	}
	return bytes
}

// isUnder reports whether a stack has a function whose name contains some text.
func isUnder(stack []uintptr, name string) bool {
	frames := runtime.CallersFrames(stack)
	for {
		frame, more := frames.Next()
		if strings.Contains(frame.Function, name) {
			return true
		}
		if !more {
			return false
		}
	}
}
