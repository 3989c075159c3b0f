package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
)

// BenchmarkTownMemory plays the town at Max with 512 MB of history, until that is full and then for three
// quarters as many simulated hours again. It gives the process's resident memory: its peak-MB, and its mean over the first
// and the last quarter of the time since history filled, as filled-MB and late-MB.
func BenchmarkTownMemory(b *testing.B) {
	w := openWindow(b, "town", "--history", "512")
	w.press("4", func(r report) bool { return r.Speed == 0 })
	next := func() report {
		time.Sleep(250 * time.Millisecond)
		return w.until("another frame", func(report) bool { return true })
	}
	for next().HistoryBytes < 508<<20 {
		if w.last.Paused || w.last.Milliseconds > (100*time.Hour).Milliseconds() {
			b.Fatalf("history does not fill: it has %d bytes", w.last.HistoryBytes)
		}
	}
	var resident []float64
	for end := w.last.Milliseconds * 7 / 4; next().Milliseconds < end; {
		resident = append(resident, w.megabytes("VmRSS"))
	}
	quarter := len(resident) / 4
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(w.megabytes("VmHWM"), "peak-MB")
	b.ReportMetric(mean(resident[:quarter]), "filled-MB")
	b.ReportMetric(mean(resident[len(resident)-quarter:]), "late-MB")
	b.ReportMetric((time.Duration(w.last.Milliseconds) * time.Millisecond).Hours(), "simulated-h")
}

// megabytes reads a field of the process's status.
func (w *window) megabytes(field string) float64 {
	w.t.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", w.process.Pid))
	var kilobytes float64
	if err == nil {
		_, value, _ := strings.Cut(string(status), field+":")
		_, err = fmt.Sscan(value, &kilobytes)
	}
	if err != nil {
		w.t.Fatal(err)
	}
	return kilobytes / 1024
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}
