package cli

import (
	"os"

	"github.com/limbic/limbic/internal/cli/lsp"
)

type lspCommand struct {
	Stdio bool `hidden:"" help:"Changes nothing. Some editors always pass it."`
}

func (lspCommand) Run(io streams) error {
	return lsp.Serve(lsp.Options{In: os.Stdin, Out: io.out, Log: io.err, Version: version()})
}
