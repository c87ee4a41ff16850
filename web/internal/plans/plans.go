// Package plans shows plans outside a lesson: the library of datasets, and any plan that a visitor brings.
package plans

import "github.com/planschool/planschool/web/internal/site"

type handlers struct{ *site.Site }

// Routes are the library's and the inspector's.
func Routes(s *site.Site) []site.Route {
	h := handlers{s}
	return append(inspectorRoutes(),
		site.Get("/datasets", site.Anyone, h.list),
		site.Get("/datasets/{group}/{name}", site.Anyone, h.show).Costing(site.Drawn),
		site.Get("/datasets/{group}/{name}/panel", site.Anyone, h.panel).Costing(site.Drawn),
	)
}
