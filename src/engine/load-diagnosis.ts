type DiagnosisModule = typeof import('../diagnosis/diagnose.ts');

let loaded: DiagnosisModule | undefined;

/** The first screen has no need of it. It is kept, since each `import` would let later questions go first. */
export async function loadDiagnosis(): Promise<DiagnosisModule> {
  loaded ??= await import('../diagnosis/diagnose.ts');
  return loaded;
}
