//go:build !windows

package files

const renameAttempts = 1
