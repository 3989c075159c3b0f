package message

import (
	"errors"
	"fmt"
)

// ErrUnknown matches every error that Unknown makes.
var ErrUnknown = errors.New("unknown name")

type unknown string

func (u unknown) Error() string { return string(u) }

func (unknown) Is(target error) bool { return target == ErrUnknown }

// Unknown makes the error for a name that stands for nothing, or for what is gone.
func Unknown(format string, args ...any) error { return unknown(fmt.Sprintf(format, args...)) }
