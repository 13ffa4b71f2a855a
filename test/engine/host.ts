/** What `tools/bootstrap.luau` hands over: the parts of Lune's libraries that the engine and the commands use. */

export interface LuneProperty {
	readonly Datatype: string;
	readonly Scriptability: "None" | "Custom" | "Read" | "ReadWrite" | "Write";
	readonly Tags: ReadonlyArray<string>;
}

export interface LuneClass {
	readonly Superclass?: string;
	readonly Properties: ReadonlyMap<string, LuneProperty>;
	readonly Tags: ReadonlyArray<string>;
}

/** An instance of Lune's own, which exists only to be read from a file or written to one. */
export type LuneInstance = Instance & Record<string, unknown>;

interface Host {
	readonly roblox: {
		readonly Instance: { readonly new: (className: string) => LuneInstance };
		readonly deserializePlace: (contents: string) => LuneInstance;
		readonly deserializeModel: (contents: string) => Array<LuneInstance>;
		readonly serializePlace: (place: LuneInstance, asXml?: boolean) => string;
		readonly serializeModel: (roots: ReadonlyArray<LuneInstance>, asXml?: boolean) => string;
		readonly getReflectionDatabase: () => {
			GetClass(name: string): LuneClass | undefined;
			GetClassNames(): Array<string>;
		};
	};
	readonly fs: {
		readonly readFile: (path: string) => string;
		readonly writeFile: (path: string, contents: string) => void;
		readonly readDir: (path: string) => Array<string>;
		readonly writeDir: (path: string) => void;
		readonly isFile: (path: string) => boolean;
		readonly isDir: (path: string) => boolean;
	};
	readonly luau: {
		readonly load: (
			source: string,
			options: { debugName: string; environment?: object; codegenEnabled?: boolean },
		) => Callback;
	};
	readonly serde: {
		readonly encode: (format: "json", value: unknown, pretty?: boolean) => string;
		readonly decode: (format: "json", text: string) => unknown;
	};
	readonly process: { readonly exit: (code: number) => never };
	/** Roblox's datatypes by name. Every script gets them, inside a context or not. */
	readonly datatypes: Map<string, unknown>;
	/** Compiles a script into a function of its globals and its `script`. `ownEnvironment` is for `getfenv`. */
	readonly compile: (source: string, name: string, globals: object, ownEnvironment: boolean) => Chunk;
	/** Requires a module of the test place, outside every context. */
	readonly require: (module: Instance) => unknown;
}

export type Chunk = (globals: object, owner: unknown, requireFrom: Callback) => unknown;

declare const lune: Host;

export const host = lune;
