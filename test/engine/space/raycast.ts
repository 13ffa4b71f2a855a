import { expectType } from "../core/errors";
import { userdata } from "../core/userdata";
import { host } from "../host";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { nodeOf } from "../instances/nodeOf";
import { queryablesOf } from "./PartIndex";

const WRITABLE = ["FilterDescendantsInstances", "FilterType", "IgnoreWater", "RespectCanCollide"];

host.datatypes.set("RaycastParams", {
	new: () =>
		userdata<RaycastParams>(
			"RaycastParams",
			{
				FilterDescendantsInstances: [],
				FilterType: Enum.RaycastFilterType.Exclude,
				IgnoreWater: false,
				RespectCanCollide: false,
			},
			{ writable: WRITABLE },
		),
});

function passes(part: Node, params: RaycastParams | undefined): boolean {
	if (params === undefined) return true;
	if (params.RespectCanCollide && !part.get<boolean>("CanCollide")) return false;
	const listed = params.FilterDescendantsInstances.some(
		(instance) => instance === part.instance || part.isDescendantOf(nodeOf(instance)),
	);
	return listed === (params.FilterType.Name === "Include");
}

defineClass("Workspace", {
	methods: {
		Raycast: ({ context }, origin: Vector3, direction: Vector3, params?: RaycastParams) => {
			expectType(origin, "Vector3", "Raycast");
			expectType(direction, "Vector3", "Raycast");
			const hit = queryablesOf(context).cast(origin, direction, (part) => passes(part, params));
			if (hit === undefined) return undefined;
			return userdata<RaycastResult>("RaycastResult", {
				Instance: hit.part.instance,
				Position: origin.add(direction.mul(hit.share)),
				Distance: direction.Magnitude * hit.share,
				Normal: hit.normal,
				Material: hit.part.get("Material"),
			});
		},
	},
});
