// Package halt lets long loops notice that nobody waits for them any more.
package halt

// Signal is a context's Done channel. The zero Signal is never given.
// Work that stops for one is partial, so its caller must check the context and discard it.
type Signal <-chan struct{}

// Given is cheap enough to ask for each line or value.
func (s Signal) Given() bool {
	if s == nil {
		return false
	}
	select {
	case <-s:
		return true
	default:
		return false
	}
}
