//go:build !windows

package atomicfile

const renameAttempts = 1
