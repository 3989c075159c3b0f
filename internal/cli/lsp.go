package cli

import (
	"github.com/limbic/limbic/internal/cli/lsp"
)

type lspCommand struct {
	Stdio bool `hidden:"" help:"Changes nothing. Some editors always pass it."`
}

func (lspCommand) Run(io streams, own own) error {
	return lsp.Serve(lsp.Options{In: io.in, Out: io.out, Log: io.err, Version: version(), Extensions: own.extensions})
}
