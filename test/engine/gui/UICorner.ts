import { defineClass } from "../instances/defineClass";

const CORNERS = ["TopLeftRadius", "TopRightRadius", "BottomLeftRadius", "BottomRightRadius"];

// A place file stores each corner by itself.
defineClass("UICorner", {
	derived: {
		CornerRadius: {
			get: (node) => node.get(CORNERS[0]),
			set: (node, radius: UDim) => CORNERS.forEach((corner) => node.set(corner, radius)),
			from: [CORNERS[0]],
		},
	},
});
