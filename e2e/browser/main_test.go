// Package browser tests the site in headless Chromium, with real clicks and keys.
package browser

import (
	"flag"
	"fmt"
	"os"
	"testing"

	// The imports make go test see a change to the program, and not reuse a cached result.
	"github.com/limbic/limbic/e2e/internal/rig"
	_ "github.com/limbic/limbic/game"
	_ "github.com/limbic/limbic/internal/web"
)

type report = rig.Report

var scratch string

func TestMain(m *testing.M) {
	flag.Parse()
	if testing.Short() {
		fmt.Println("skipped: -short leaves out the tests that open a browser")
		return
	}
	var err error
	scratch, err = os.MkdirTemp("", "limbic-browser")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	status := m.Run()
	_ = os.RemoveAll(scratch)
	os.Exit(status)
}
