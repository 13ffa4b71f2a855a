export * from "./useAtom";
export * from "./useSpring";
