package battlevalue

import (
	"math/big"

	"boutdesk/model/equipment"
)

// These helpers never change their arguments, so fractions can be shared.

var (
	zero = integer(0)
	one  = integer(1)
	half = percent(50)
)

func integer(n int) *big.Rat { return new(big.Rat).SetInt64(int64(n)) }
func percent(n int) *big.Rat { return big.NewRat(int64(n), 100) }

func thousandths(n equipment.Thousandths) *big.Rat {
	if n%1000 == 0 {
		return integer(int(n / 1000))
	}
	return big.NewRat(int64(n), 1000)
}

func times(a, b *big.Rat) *big.Rat { return new(big.Rat).Mul(a, b) }

func sum(terms ...*big.Rat) *big.Rat {
	total := new(big.Rat)
	for _, term := range terms {
		total.Add(total, term)
	}
	return total
}

func isOne(r *big.Rat) bool { return r.IsInt() && r.Num().IsInt64() && r.Num().Int64() == 1 }

// factorIf is a percentage that applies only under a condition.
func factorIf(condition bool, n int) *big.Rat {
	if condition {
		return percent(n)
	}
	return one
}

func rounded(r *big.Rat) int {
	up := sum(r, half)
	return int(new(big.Int).Div(up.Num(), up.Denom()).Int64())
}

func float(r *big.Rat) float64 {
	if r.Num().IsInt64() && r.Denom().IsInt64() {
		return float64(r.Num().Int64()) / float64(r.Denom().Int64()) // far quicker than Float64
	}
	f, _ := r.Float64()
	return f
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
