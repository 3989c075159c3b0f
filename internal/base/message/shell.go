package message

import (
	"runtime"
	"strings"
)

// unquoted are the characters that no shell gives a meaning to.
const unquoted = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./="

// ForShell quotes text so that this platform's shell takes it as it is.
func ForShell(text string) string {
	if runtime.GOOS == "windows" {
		return forWindows(text)
	}
	return forPOSIX(text)
}

// Argument is ForShell for a path, which must not read as a flag.
func Argument(path string) string {
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	return ForShell(path)
}

func forPOSIX(text string) string {
	if text != "" && strings.Trim(text, unquoted) == "" && text[0] != '=' {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// PowerShell takes curly quotes for straight ones.
var doubleApostrophes = strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’", "‚", "‚‚", "‛", "‛‛")

// forWindows uses double quotes, which both cmd and PowerShell read. The two have
// no escape in common, so text that needs one is quoted for PowerShell.
func forWindows(text string) string {
	switch {
	case text != "" && strings.Trim(text, unquoted+`\:`) == "":
		return text
	case strings.ContainsAny(text, "\"“”„$`%\n"):
		return "'" + doubleApostrophes.Replace(text) + "'"
	}
	// A backslash before the closing quote would escape it, unless it is doubled.
	trailing := text[len(strings.TrimRight(text, `\`)):]
	return `"` + text + trailing + `"`
}
