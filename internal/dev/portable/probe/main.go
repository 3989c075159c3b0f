// Probe prints the transcript of each portable.Run that it is given as JSON, and
// a zero byte after each. The tests build it for other targets.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"

	"github.com/limbic/limbic/internal/dev/portable"
)

func main() {
	for _, argument := range os.Args[1:] {
		var run portable.Run
		if err := json.Unmarshal([]byte(argument), &run); err != nil {
			log.Fatal(err)
		}
		if err := run.Transcribe(os.Stdout); err != nil {
			log.Fatal(err)
		}
		fmt.Print("\x00")
	}
}
