package cli

// Each command's Help is what its --help shows below its summary.

func (*windowCommand) Help() string {
	return `Examples:

  limbic school
  limbic town --at 15m --select Dora
  limbic city --agents 500 --seed 7`
}

func (*runCommand) Help() string {
	return `Examples:

  limbic run office --for 1h --json
  limbic run shop --for 2m --journal - --set vars.price=9
  limbic run school --for 1m --save school.limbic
  limbic run --load school.limbic --for 5m`
}

func (*whyCommand) Help() string {
	return `Examples:

  limbic why office Ada --at 20m
  limbic why office Ada --not Argue
  limbic why office Ada --about Manager`
}

func (*serveCommand) Help() string {
	return `Example:

  echo '{"jsonrpc": "2.0", "id": 1, "method": "run", "params": {"seconds": 5}}' | limbic serve office`
}

func (*replayCommand) Help() string {
	return `Example:

  limbic replay school.limbic`
}

func (*labCommand) Help() string {
	return `Examples:

  limbic lab school --seeds 10 --set mind.model=tuned,paper
  limbic lab school --out results --shard 1/2
  limbic lab school --out results --shard 2/2`
}

func (*mergeCommand) Help() string {
	return `Example:

  limbic merge results`
}

func (*newCommand) Help() string {
	return `Example:

  limbic new my-shop --from shop`
}

func (*checkCommand) Help() string {
	return `Examples:

  limbic check my-shop
  limbic check my-shop/maps/shop.tmx --json`
}
