/** Something to hang a light, a prompt or a surface on. */
export function unseenPart(parent: Instance, name: string, at: CFrame, size = Vector3.one.mul(0.05)): Part {
	const part = new Instance("Part");
	part.Name = name;
	part.Anchored = true;
	part.CanCollide = part.CanQuery = part.CanTouch = part.CastShadow = false;
	part.Transparency = 1;
	part.Size = size;
	part.CFrame = at;
	part.Parent = parent;
	return part;
}
