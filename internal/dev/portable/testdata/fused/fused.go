// Package fused has the faults that the guards must find.
package fused

import "math"

func Fused(x, y, z float64) float64 { return x*y + z }

func Guarded(x, y, z float64) float64 { return float64(x*y) + z }

func FusedAcrossStatements(x, y, z float32) float32 {
	product := x * y
	return z - product
}

func Inexact(x float64) float64 { return math.Exp(x) }

func Exact(x float64) float64 { return math.Sqrt(x) }
