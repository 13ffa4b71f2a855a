import { host } from "test/engine";

/** The templates are the children of the Templates folder, and of the folders inside it. */
function templatesIn(folder: Instance, into = new Array<Instance>()): Array<Instance> {
	for (const child of folder.GetChildren()) {
		if (child.ClassName === "Folder") templatesIn(child, into);
		else into.push(child);
	}
	return into;
}

/** Puts each model file in `directory` in the place of the template that has its name. */
export function applyAssets(templates: Instance, directory: string): void {
	if (!host.fs.isDir(directory)) return;
	for (const file of host.fs.readDir(directory)) {
		const [name] = file.match("^(.+)%.rbxmx?$");
		if (name === undefined) continue;
		const path = `${directory}/${file}`;
		const matching = templatesIn(templates).filter((template) => template.Name === name);
		if (matching.size() !== 1) error(`${path} must be named like one template, and matches ${matching.size()}`, 0);
		const models = host.roblox.deserializeModel(host.fs.readFile(path));
		if (models.size() !== 1) error(`${path} must hold one model, and holds ${models.size()}`, 0);
		if (models[0].ClassName !== "Model") {
			error(`${path} holds a ${models[0].ClassName}. Group it as a Model in Studio, and save that`, 0);
		}

		models[0].Name = matching[0].Name;
		models[0].Parent = matching[0].Parent;
		matching[0].Destroy();
	}
}
