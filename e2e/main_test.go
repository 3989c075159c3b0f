// Package e2e tests the real binary in a real window, with clicks and keys from xdotool.
package e2e

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	// The import makes go test see a change to the program, and not reuse a cached result.
	_ "github.com/limbic/limbic/internal/cli"
)

var (
	scratch string
	xvfb    *exec.Cmd
)

func TestMain(m *testing.M) {
	flag.Parse()
	if testing.Short() {
		fmt.Println("skipped: -short leaves out the tests that open a window")
		return
	}
	var err error
	scratch, err = os.MkdirTemp("", "limbic-e2e")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	// A program would inherit a signal that is ignored here, as under nohup, but not one that is handled.
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGHUP} {
		if signal.Ignored(s) {
			signal.Notify(make(chan os.Signal, 1), s)
		}
	}
	status := m.Run()
	if xvfb != nil {
		_ = xvfb.Process.Signal(os.Interrupt) // which lets it remove its socket
		_ = xvfb.Wait()
	}
	_ = os.RemoveAll(scratch)
	os.Exit(status)
}

var build = sync.OnceValues(func() (string, error) {
	path := filepath.Join(scratch, "limbic")
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", path, "..").CombinedOutput(); err != nil {
		return "", fmt.Errorf("building: %w\n%s", err, output)
	}
	return path, nil
})

var findDisplay = sync.OnceValues(func() (string, error) {
	for _, tool := range []string{"xdotool", "import"} {
		if _, err := exec.LookPath(tool); err != nil {
			return "", fmt.Errorf("the window's tests need xdotool and ImageMagick: %w", err)
		}
	}
	// A display of our own keeps the tests off the user's pointer and keyboard.
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-noreset", "-nolisten", "tcp")
	// Each frame reaches it in a new buffer of megabytes. These let it reuse the last one's memory.
	server.Env = append(os.Environ(), "MALLOC_MMAP_THRESHOLD_=33000000", "MALLOC_TRIM_THRESHOLD_=200000000")
	output, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return "", fmt.Errorf("the window's tests need Xvfb: %w", err)
	}
	xvfb = server
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		return "", errors.New("Xvfb ended without opening a display")
	}
	return ":" + strings.TrimSpace(number), nil
})

func needDisplay(t testing.TB) string {
	t.Helper()
	display, err := findDisplay()
	if err != nil && os.Getenv("LIMBIC_REQUIRE_DISPLAY") == "1" {
		t.Fatal(err)
	}
	if err != nil {
		t.Skip(err)
	}
	return display
}

func built(t testing.TB) string {
	t.Helper()
	binary, err := build()
	if err != nil {
		t.Fatal(err)
	}
	return binary
}

// limbic prepares the binary to run outside the checkout.
func limbic(t testing.TB, display string, args ...string) *exec.Cmd {
	t.Helper()
	return onDisplay(t, display, built(t), scratch, args...)
}

func onDisplay(t testing.TB, display, program, dir string, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), program, args...)
	command.Dir = dir
	command.Env = slices.Concat(driverDefaults(t), os.Environ(), []string{"DISPLAY=" + display, "WAYLAND_DISPLAY="})
	return command
}

// driverDefaults makes Mesa's software driver draw without threads of its own. On a busy machine, version 22.3 can free
// a fence that one of them still holds, and so crash any program. A benchmark keeps them, as a user would.
func driverDefaults(t testing.TB) []string {
	if _, isBenchmark := t.(*testing.B); isBenchmark {
		return nil
	}
	return []string{"LP_NUM_THREADS=0"}
}
