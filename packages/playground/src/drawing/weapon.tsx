import type { ReactNode } from "react";

const PICTURES = {
  rock: (
    <>
      <path fill="#a9a6a0" d="m7 39 7-19 19-9 17 8 8 20-9 13-31 1z" />
      <path fill="#d3d0c9" d="m14 20 19-9 17 8-11 11-16 2z" />
      <path fill="#85827e" d="m39 30 11-11 8 20-9 13z" />
      <path fill="none" d="m23 32-5 21" />
    </>
  ),
  paper: (
    <>
      <path fill="#fffdf7" d="M14 7h25l12 12v38H14z" />
      <path fill="#e6dfce" d="M39 7v12h12z" />
      <path fill="none" stroke="#8fb0d4" d="M22 29h21M22 37h21M22 45h13" />
    </>
  ),
  scissors: (
    <>
      <path fill="#c5ccd4" d="M15 5c9 4 17 18 26 37l-5 2C24 30 16 17 15 5z" />
      <path fill="#eef1f4" d="M49 5c-9 4-17 18-26 37l5 2C40 30 48 17 49 5z" />
      {[20, 44].map((x) => (
        <path
          key={x}
          fill="#f5a93c"
          fillRule="evenodd"
          d={`M${x} 39a10 10 0 1 0 .01 0zM${x} 44.5a4.5 4.5 0 1 0 .01 0z`}
        />
      ))}
      <path d="M32 31h.1" strokeWidth="3.5" />
    </>
  ),
};

/** A rock, a sheet of paper or a pair of scissors. */
export function Weapon({ move }: { readonly move: keyof typeof PICTURES }): ReactNode {
  return (
    <svg
      className="weapon"
      viewBox="0 0 64 64"
      stroke="#2a2522"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      {PICTURES[move]}
    </svg>
  );
}
