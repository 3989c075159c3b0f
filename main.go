// Limbic is a 2D sandbox for characters who feel, remember, gossip and act together.
package main

import (
	"os"

	"github.com/limbic/limbic/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:], os.Stdout, os.Stderr)) }
