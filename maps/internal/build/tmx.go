package main

import (
	"fmt"
	"html"
	"strconv"
	"strings"
)

// tmx gives the plan as Tiled saves it. root is the way from the map's folder to the one that holds assets.
func (p *plan) tmx(root string) (string, error) {
	if len(p.missing) > 0 {
		return "", fmt.Errorf("the tilesets have no tile named %s", strings.Join(p.missing, ", "))
	}
	var out strings.Builder
	w, h := p.bounds.Dx(), p.bounds.Dy()
	fmt.Fprintf(&out, `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="%d" height="%d" tilewidth="%d" tileheight="%d" infinite="0" nextlayerid="%d" nextobjectid="%d">
`, w, h, tile, tile, len(p.layers)+2, len(p.rooms)+len(p.things)+1)
	for i, name := range p.tiles.names {
		fmt.Fprintf(&out, " <tileset firstgid=\"%d\" source=\"%s/assets/tiles/%s.tsx\"/>\n", p.tiles.firstGIDs[i], root, name)
	}
	for i, layer := range p.layers {
		rows := make([]string, h)
		for y := range rows {
			var gids []string
			for _, at := range cells(box(0, y, w, 1)) {
				gids = append(gids, strconv.Itoa(layer[at]))
			}
			rows[y] = strings.Join(gids, ",")
		}
		fmt.Fprintf(&out, " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">\n%s\n</data>\n </layer>\n",
			i+1, layerNames[i], w, h, strings.Join(rows, ",\n"))
	}
	fmt.Fprintf(&out, " <objectgroup id=\"%d\" name=\"objects\">\n", len(p.layers)+1)
	for i, o := range p.rooms {
		out.WriteString(o.xml(i + 1))
	}
	for i, o := range p.things {
		out.WriteString(o.xml(len(p.rooms) + i + 1))
	}
	return out.String() + " </objectgroup>\n</map>\n", nil
}

func (o object) xml(id int) string {
	head := fmt.Sprintf(`  <object id="%d"`, id)
	if o.name != "" {
		head += fmt.Sprintf(` name="%s" type="%s"`, html.EscapeString(o.name), html.EscapeString(o.class))
	}
	if o.gid != 0 {
		head += fmt.Sprintf(` gid="%d"`, o.gid)
	}
	head += fmt.Sprintf(` x="%d" y="%d"`, o.x, o.y)
	body := property("facing", o.facing) + property("label", o.label) + property("pose", o.pose) + property("tags", o.tags)
	if o.roofless {
		body += `    <property name="indoors" type="bool" value="false"/>` + "\n"
	}
	if body != "" {
		body = "   <properties>\n" + body + "   </properties>\n"
	}
	switch {
	case o.corners != nil:
		var points []string
		for _, corner := range o.corners {
			points = append(points, fmt.Sprintf("%d,%d", corner.X, corner.Y))
		}
		body += fmt.Sprintf("   <polygon points=\"%s\"/>\n", strings.Join(points, " "))
	case o.width == 0:
		body += "   <point/>\n"
	default:
		head += fmt.Sprintf(` width="%d" height="%d"`, o.width, o.height)
	}
	if body == "" {
		return head + "/>\n"
	}
	return head + ">\n" + body + "  </object>\n"
}

func property(name, value string) string {
	if value == "" {
		return ""
	}
	return fmt.Sprintf("    <property name=\"%s\" value=\"%s\"/>\n", name, html.EscapeString(value))
}
