package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// version is what the go command stamped: a tag, or else the commit.
func version() string {
	stamp := "(unknown version)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		stamp = info.Main.Version
	}
	return fmt.Sprintf("limbic %s, %s, %s/%s", stamp, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
