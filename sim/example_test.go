package sim_test

import (
	"fmt"
	"log"
	"time"

	"github.com/limbic/limbic/sim"
)

func Example() {
	school, err := sim.Open("school", sim.Options{Seed: 1, Journal: func(e sim.Entry) {
		if e.Kind == "event" && e.Event == "Fire" {
			fmt.Println(e.State)
		}
	}})
	if err != nil {
		log.Fatal(err)
	}
	if err := school.Trigger("Fire", ""); err != nil {
		log.Fatal(err)
	}
	school.Run(3 * time.Minute)
	// Output:
	// start
	// low
	// medium
	// high
	// out
	// end
}
