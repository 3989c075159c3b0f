package main

import "github.com/limbic/limbic/bench/measure"

// paperGaps is the paper's Table 2.
var paperGaps = map[string]measure.Gap{
	"Firefighter": {Mean: 0.032772, Largest: 0.37537},
	"Policeman":   {Mean: 0.009708, Largest: 0.162012},
	"Teacher":     {Mean: 0.174445, Largest: 0.527891},
	"Student":     {Mean: 0.104061, Largest: 1.155141},
	"Son":         {Mean: 0.18145, Largest: 1.142276},
	"Mother":      {Mean: 0.136615, Largest: 0.958957},
}

// differences are percentages, in the order of a cost table's rows.
type differences [6]int

// The last rows of the paper's Tables 3 and 4.
var (
	paperSchool = differences{-34, -22, -6, -36, -4, 1}
	paperShop   = differences{19, 110, 68, 0, 190, 0}
)
