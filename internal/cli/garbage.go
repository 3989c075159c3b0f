package cli

import (
	"context"
	"math"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// leastHeadroom is the garbage that may always gather between two collections, in bytes.
const leastHeadroom = 12 << 20

// paceCollector keeps garbage in proportion to the part of the heap that has pointers, until a context is done.
// By default Go lets it grow as large as the whole heap. Most of that is checkpoints, which cost nothing to mark.
// The limit is a soft one, and follows what is in use. A user's own GOGC or GOMEMLIMIT wins.
func paceCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	defer debug.SetMemoryLimit(math.MaxInt64)
	ticker := time.NewTicker(200 * time.Millisecond)
	defer ticker.Stop()
	var set int64
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		// Setting it stops the world for a moment, so a small change is not worth it.
		if limit := readMemory().limit(); max(limit-set, set-limit) > leastHeadroom/8 {
			debug.SetMemoryLimit(limit)
			set = limit
		}
	}
}

// memory is in bytes. live is the heap after the last collection, withPointers a part of that, and overhead the runtime's own.
type memory struct{ live, withPointers, overhead int64 }

// overheadClasses are the parts of the runtime's memory that count toward its limit, but hold no object.
var overheadClasses = []string{
	"heap/unused", "heap/stacks", "metadata/mspan/inuse", "metadata/mspan/free", "metadata/other", "profiling/buckets", "other",
}

func readMemory() memory {
	read := func(name string) int64 {
		sample := []metrics.Sample{{Name: name}}
		metrics.Read(sample)
		return int64(sample[0].Value.Uint64())
	}
	m := memory{live: read("/gc/heap/live:bytes"), withPointers: read("/gc/scan/heap:bytes")}
	for _, class := range overheadClasses {
		m.overhead += read("/memory/classes/" + class + ":bytes")
	}
	return m
}

func (m memory) limit() int64 {
	wanted := m.overhead + m.live + max(m.withPointers, leastHeadroom)
	// The runtime aims 3% below its limit.
	return wanted * 100 / 97
}
