type Properties<K extends keyof CreatableInstances> = Partial<WritableInstanceProperties<CreatableInstances[K]>>;

export type Make = <K extends keyof CreatableInstances>(
	className: K,
	properties: Properties<K>,
	parent?: Instance,
) => CreatableInstances[K];

/** Makes instances with `create`, then sets their properties as a script would, the parent last. */
export function maker(create: (className: keyof CreatableInstances) => Instance): Make {
	return (className, properties, parent) => {
		const instance = create(className);
		for (const [name, value] of properties as unknown as Map<string, unknown>) {
			(instance as unknown as Map<string, unknown>).set(name, value);
		}
		instance.Parent = parent;
		return instance as never;
	};
}

/** For specs that run inside a server or a client. */
export const make = maker((className) => new Instance(className));
