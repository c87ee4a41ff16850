package site

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	uploadsAtOnce  = 4
	uploadPatience = 30 * time.Second
)

// uploads counts those that this process holds in memory.
var uploads = semaphore.NewWeighted(uploadsAtOnce)

// isUpload reports a body that the route will read, and that may be larger than any ordinary form.
func isUpload(r *Request, route Route) bool {
	unknown := r.ContentLength < 0
	return route.MaxBody > DefaultMaxBody && (unknown || r.ContentLength > DefaultMaxBody && r.ContentLength <= route.MaxBody)
}

// awaitRoom leaves an upload unread until it has a place among uploads.
func awaitRoom(r *Request) error {
	ctx, cancel := context.WithTimeout(r.Context(), uploadPatience)
	defer cancel()
	if uploads.Acquire(ctx, 1) != nil {
		return Errorf(http.StatusServiceUnavailable, "The site is taking other large uploads just now. Go back, and send yours again in a moment.")
	}
	return nil
}
